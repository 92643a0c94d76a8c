export type Context = WebGLRenderingContext | WebGL2RenderingContext;

// PixiJS compiles these too. It reads `attribute` and `varying` as they are, and adds the precision.
export const VERTEX_SHADER = `
attribute vec2 aPosition;
attribute vec2 aUV;
attribute vec4 aColor;
uniform mat3 uMatrix;
uniform vec4 uColor;
varying vec2 vUV;
varying vec4 vColor;
void main() {
  gl_Position = vec4((uMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  vUV = aUV;
  vColor = aColor * uColor;
}`;

// Medium precision cannot tell the texels of a large atlas apart.
export const FRAGMENT_SHADER = `precision highp float;
uniform sampler2D uTexture;
varying vec2 vUV;
varying vec4 vColor;
void main() {
  gl_FragColor = texture2D(uTexture, vUV) * vColor;
}`;

/** Its attributes are at 0, 1 and 2, in a vertex's order. Null if the context is lost. */
export function linkProgram(gl: Context): WebGLProgram | null {
  const program = gl.createProgram();
  if (!program) return null;
  for (const [type, source] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]] as const) {
    const shader = gl.createShader(type);
    if (!shader) return null;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  ['aPosition', 'aUV', 'aColor'].forEach((name, index) => {
    gl.bindAttribLocation(program, index, name);
  });
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  if (gl.isContextLost()) return null;
  throw new Error(`Mote's shaders do not link: ${gl.getProgramInfoLog(program) ?? ''}`);
}
