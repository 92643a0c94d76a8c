#include "app/cli/command_line.h"
#include "core/io/platform.h"

int main(int argc, char** argv) {
    mote::platform::survivePastQuota();
    return mote::cli::run(argc, argv);
}
