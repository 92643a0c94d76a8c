// In a project, build.sh has put the sources of these in place of this file.
export * from '../../src/core';
export * from '../../src/simd';
