// The bundler gives these files as text.
declare module "*.glsl" {
  const text: string;
  export default text;
}
declare module "*.vert" {
  const text: string;
  export default text;
}
declare module "*.frag" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
// It puts these in a style sheet beside the script.
declare module "*.css";
