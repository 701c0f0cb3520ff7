/** The browser build, which unlike the package's main file asks nothing of Node. */
declare module "handlebars/dist/handlebars.js" {
  export { default } from "handlebars";
}
