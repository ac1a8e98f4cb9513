FROM node:22-bookworm-slim

RUN apt-get update \
 && apt-get install -y --no-install-recommends bubblewrap ca-certificates chromium-headless-shell curl fonts-liberation git python3 python3-venv \
 && rm -rf /var/lib/apt/lists/*

# The judge's libraries. The judge itself, and the checks, arrive with the tests.
COPY judge-requirements.txt /opt/
RUN python3 -m venv /opt/judge && /opt/judge/bin/pip install --no-cache-dir --requirement /opt/judge-requirements.txt

COPY app /app
WORKDIR /app
RUN python3 -m venv /opt/app
ENV PATH=/opt/app/bin:$PATH PORT={{ spec.main_port }} STATIC_SERVER=/opt/static_server.py
COPY static_server.py /opt/
{% if python %}
RUN pip install --no-cache-dir {{ python }}
{% endif %}
{% if spec.install.npm %}
RUN npm install --include=dev --ignore-scripts --no-audit --no-fund
{% endif %}
