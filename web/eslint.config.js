import eslint from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config({
  files: ['**/*.ts'],
  extends: [eslint.configs.recommended, typescript.configs.strictTypeChecked],
  languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  rules: {
    '@typescript-eslint/explicit-function-return-type': 'error',
    'max-len': ['error', { code: 120 }],
  },
});
