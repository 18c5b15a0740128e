export { paintScene } from './paintScene';
