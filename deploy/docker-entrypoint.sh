#!/bin/sh
# Runs the command that it is given as the image's user `node`, in a working directory that this user can write to.
set -e

# The container was given a user of its own.
[ "$(id -u)" = 0 ] || exec "$@"

# Hosts such as Railway and Fly.io mount a volume that belongs to root.
node_id=1000
chown $node_id:$node_id .
[ ! -e .tidewake ] || chown -R $node_id:$node_id .tidewake
exec setpriv --reuid=$node_id --regid=$node_id --clear-groups --no-new-privs env HOME=/home/node "$@"
