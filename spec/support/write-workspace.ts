// For the busted specs: writes the tests' own small workspace into the folder given.
import { makeWorkspace } from "./workspace";

makeWorkspace({}, process.argv[2]);
