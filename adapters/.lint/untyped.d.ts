// Libraries that come without types.
declare module "robots";
declare module "robots-txt-guard";
declare module "robots-txt-parse";
declare module "robots-txt-parser";
