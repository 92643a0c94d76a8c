#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace mote::test {

Process::Process(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (output_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (output_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() { kill(); }

bool Process::hasEnded() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return status_.has_value();
}

Finished Process::wait() {
    if (!status_) waitpid(id_, &status_.emplace(), 0);
    return {WIFEXITED(*status_) ? WEXITSTATUS(*status_) : -1, readFile(output_ / "out"), readFile(output_ / "err")};
}

void Process::signal(int number) const { ::kill(id_, number); }

void Process::kill() {
    if (hasEnded()) return;
    ::kill(id_, SIGKILL);
    waitpid(id_, &status_.emplace(), 0);
}

Finished runMote(const Scratch& folder, std::vector<std::string> arguments,
                 const std::vector<std::string>& environment) {
    std::vector<std::string> command{"env", "-C", folder.path(), "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"};
    command.insert(command.end(), environment.begin(), environment.end());
    command.push_back(programPath());
    std::ranges::move(arguments, std::back_inserter(command));
    return Process(command).wait();
}

}  // namespace mote::test
