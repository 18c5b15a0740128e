packages:
  - apps/web
  - bench
  - packages/*

catalog:
  react: 19.3.1
  react-dom: 19.3.1
  styled-components: 6.7.0
  vite: 8.4.5

# Its binary comes as a package, so its install script is not needed.
allowBuilds:
  esbuild: false
