export { sendFile } from '../../build/serve/sendFile';
export { startStaticHost, type Host } from '../../build/serve/staticHost';
