FROM node:20-bookworm-slim

RUN install -d -o node -g node /app /data
USER node
WORKDIR /app

COPY --chown=node:node package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY --chown=node:node . .
RUN node bin/slotline.js build

# The image holds no Postgres: give it a DATABASE_URL.
ENV SLOTLINE_HOME=/data HOST=0.0.0.0 PORT=3000
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["node", "bin/slotline.js"]
CMD ["start"]
