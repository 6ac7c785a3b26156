"""JupyterHub for geoquiz. docs/hosting/deployment.md says what to add to it."""

c = get_config()

# Each user's server runs under their own account, and keeps its data in their own home folder.
# So GEOQUIZ_HOME must not be given one value for everyone.
c.Spawner.default_url = "/geoquiz/"
c.Spawner.args = [
    # A first visit is less than half the size with this.
    '--ServerApp.tornado_settings={"compress_response": True}',
    # A page that crashed never asked for its kernel to be shut down.
    "--MappingKernelManager.cull_idle_timeout=300",
    "--MappingKernelManager.cull_interval=60",
]
# A whole class logs in within the same minute.
c.Spawner.http_timeout = 120
c.JupyterHub.concurrent_spawn_limit = 40
