FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --global /packed/*.tgz && npm cache clean --force \
    && install -d -o node -g node /game
USER node
# The default SQLite database is .tidewake/tidewake.db under this folder.
WORKDIR /game
VOLUME /game
ENV NODE_ENV=production PORT=2567 TIDEWAKE_HOST=0.0.0.0
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=20s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tidewake"]
