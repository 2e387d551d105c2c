# TensorFlow Serving on the repository that `cloud/export.py` writes:
#   REPOSITORY=/path/to/models docker compose --file cloud/compose.yaml up
services:
  serving:
    image: tensorflow/serving:2.21.0
    restart: unless-stopped
    environment:
      MODEL_NAME: ${MODEL_NAME:-pv}
    command:
      - --enable_batching=true
      - --batching_parameters_file=/config/batching.config
      - --monitoring_config_file=/config/monitoring.config
    # The server checks no credentials, so it is published on loopback only.
    ports:
      - 127.0.0.1:${GRPC_PORT:-8500}:8500
      - 127.0.0.1:${REST_PORT:-8501}:8501
    volumes:
      - ${REPOSITORY:?set REPOSITORY to the absolute path of the folder that export wrote}:/models:ro
      - ./kubernetes/config:/config:ro
    healthcheck:
      # The image has bash but no curl.
      test:
        - CMD
        - bash
        - -c
        - >-
          exec 3<>/dev/tcp/127.0.0.1/8501 &&
          printf 'GET /v1/models/%s HTTP/1.0\r\n\r\n' "$$MODEL_NAME" >&3 &&
          grep -q AVAILABLE <&3
      interval: 5s
      timeout: 3s
      start_period: 60s
