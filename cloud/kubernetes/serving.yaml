# Export into this volume, as pv/<version>, from a pod that mounts it.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: pv-models
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 5Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pv-serving
spec:
  replicas: 2
  selector:
    matchLabels:
      app: pv-serving
  template:
    metadata:
      labels:
        app: pv-serving
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8501"
        prometheus.io/path: /monitoring/prometheus/metrics
    spec:
      automountServiceAccountToken: false
      containers:
        - name: serving
          image: tensorflow/serving:2.21.0
          env:
            - {name: MODEL_NAME, value: pv}
          args:
            - --enable_batching=true
            - --batching_parameters_file=/config/batching.config
            - --monitoring_config_file=/config/monitoring.config
          ports:
            - {name: grpc, containerPort: 8500}
            - {name: rest, containerPort: 8501}
          # The status call succeeds while a version is still loading; this one only once it serves.
          startupProbe:
            httpGet: {path: /v1/models/pv/metadata, port: rest}
            periodSeconds: 5
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /v1/models/pv/metadata, port: rest}
            timeoutSeconds: 3
          livenessProbe:
            tcpSocket: {port: grpc}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 4Gi}
          securityContext:
            runAsNonRoot: true
            runAsUser: 65534
            allowPrivilegeEscalation: false
          volumeMounts:
            - {name: models, mountPath: /models, readOnly: true}
            - {name: config, mountPath: /config, readOnly: true}
      volumes:
        - name: models
          persistentVolumeClaim: {claimName: pv-models, readOnly: true}
        - name: config
          configMap: {name: pv-serving-config}
---
# Headless, so that a gRPC client learns every replica's address and spreads its calls.
apiVersion: v1
kind: Service
metadata:
  name: pv-serving
spec:
  clusterIP: None
  selector:
    app: pv-serving
  ports:
    - {name: grpc, port: 8500}
    - {name: rest, port: 8501}
