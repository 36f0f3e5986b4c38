// The file that Node is given. Its conditions then choose between the sources and the build.
import '@tidewake/tools/internal/cli';
