# Set the image, then: kubectl apply -f deploy/kubernetes/dchess.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dchess
spec:
  replicas: 2
  selector:
    matchLabels: { app: dchess }
  template:
    metadata:
      labels: { app: dchess }
    spec:
      automountServiceAccountToken: false
      # A Service named dchess would otherwise fill the environment with DCHESS_ variables.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      containers:
        - name: dchess
          image: registry.example.com/dchess:latest
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9090 }
          env:
            - { name: DCHESS_METRICS_ADDR, value: ":9090" }
            # The addresses of your ingress's pods. Until they are here, all its callers share one rate limit.
            - { name: DCHESS_TRUSTED_PROXIES, value: "" }
            - { name: DCHESS_REDIS_URL, value: "" }
          resources:
            requests: { cpu: "1", memory: 128Mi }
            # DChess sizes its search slots and its memory by the CPU limit: allow 128Mi a core, and at least 256Mi.
            limits: { cpu: "2", memory: 256Mi }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 3
          lifecycle:
            # Keep serving until the Service has stopped sending requests here. Needs Kubernetes 1.30.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: dchess
spec:
  selector: { app: dchess }
  ports:
    - { name: http, port: 80, targetPort: http }
