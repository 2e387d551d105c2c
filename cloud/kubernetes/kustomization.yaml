# kubectl apply --kustomize cloud/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - serving.yaml
configMapGenerator:
  - name: pv-serving-config
    files:
      - config/batching.config
      - config/monitoring.config
