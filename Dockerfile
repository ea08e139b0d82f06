FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /image/parlor ./cmd/parlor \
    && mkdir /empty

FROM scratch
# For a PostgreSQL server that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/parlor /parlor
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
ENV PARLOR_ADDR=:8080 PARLOR_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/parlor"]
