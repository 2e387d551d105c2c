# Build in a clone:  docker build --file edge/Dockerfile --tag pvdetect-edge .
FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY yolo3_tiny_pv /source/yolo3_tiny_pv
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --create-home --uid 10001 pvdetect \
    && install --directory --owner pvdetect /site

USER pvdetect
ENV PVDETECT_HOME=/site
VOLUME /site
ENTRYPOINT ["pvdetect", "edge"]
CMD ["run"]
