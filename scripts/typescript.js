import { register } from "tsx/esm/api";

// The toolchain is TypeScript; a creator's own tsconfig.json must not change how it is read.
register({ tsconfig: false });
