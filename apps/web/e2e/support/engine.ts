export { sendFile, startStaticHost, type Host } from '@site/engine/tools';
