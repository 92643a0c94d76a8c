/// <reference types="@cocos/creator-types/engine" />
/// <reference types="@cocos/creator-types/engine/cc.editor" />

// Creator writes this module's types into each project.
declare module 'cc/env' {
  export * from 'cc/editor/populate-internal-constants';
}
