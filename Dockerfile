FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
ENV CGO_ENABLED=0
RUN go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /image/parlor ./cmd/parlor \
    && sh packaging/notices >/image/NOTICES \
    && cp LICENSE /image/ \
    && mkdir /empty

FROM scratch
# For a PostgreSQL server that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/ /
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
ENV PARLOR_ADDR=:8080 PARLOR_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/parlor"]
