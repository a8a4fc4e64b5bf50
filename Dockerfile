ARG BUILDER=golang:1.26
FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -pgo cmd/dchess-uci/default.pgo \
    -ldflags "-s -w -X main.version=${VERSION}" -o /out/dchess ./cmd/dchess
RUN CGO_ENABLED=0 go run ./internal/licences >/out/THIRD-PARTY-LICENCES.txt

FROM scratch
# The roots are for a Redis reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/dchess /src/LICENSE /out/THIRD-PARTY-LICENCES.txt /
USER 65532:65532
ENV PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=2s CMD ["/dchess", "health"]
ENTRYPOINT ["/dchess"]
