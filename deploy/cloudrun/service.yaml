# Set the image, then: gcloud run services replace deploy/cloudrun/service.yaml
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: dchess
spec:
  template:
    metadata:
      annotations:
        # Caps the bill.
        autoscaling.knative.dev/maxScale: "4"
    spec:
      containerConcurrency: 80
      timeoutSeconds: 30
      containers:
        - image: REGION-docker.pkg.dev/PROJECT/REPOSITORY/dchess:latest
          env:
            # Cloud Run's own proxy calls from a link-local address.
            - { name: DCHESS_TRUSTED_PROXIES, value: 169.254.0.0/16 }
          resources:
            limits: { cpu: "2", memory: 512Mi }
          startupProbe:
            httpGet: { path: /health }
            periodSeconds: 1
          livenessProbe:
            httpGet: { path: /health }
