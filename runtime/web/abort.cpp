#ifdef __wasm__
#include <__verbose_abort>
#include <cstdlib>

// libc++'s own print a message, for which every host would have to lend files.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }
extern "C" void abort_message(const char* /*format*/, ...) { std::abort(); }
#endif
