#include "support/process.h"

#include <array>
#include <csignal>
#include <sstream>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/system.h"

namespace oiw::test {

std::string program(const std::string& name) {
    return (std::filesystem::canonical("/proc/self/exe").parent_path() / name).string();
}

Process::Process(const base::Path& folder, const Words& command, const Words& environment) {
    // The time limit turns a hang into a failure.
    const std::string seconds = base::environment("OPENIW3_TEST_SECONDS").value_or("300");
    Words words{"timeout", "--kill-after=60"};
#ifdef OPENIW3_SANITIZED
    // Otherwise a SIGCONT follows each signal. It can undo the stop that the leak check waits for at exit.
    words.emplace_back("--foreground");
#endif
    words.insert(words.end(), {seconds, "env", "-C", folder.string(), "OPENIW3_HOME=" + folder.string()});
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) base::fail("cannot make a pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (logs_ / "errors").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    output_ = fdopen(ends[0], "r");
    if (error != 0) base::fail("cannot start {}", command[0]);
}

Process::~Process() {
    if (id_ != 0) terminate();
    static_cast<void>(std::fclose(output_));
}

std::optional<std::string> Process::readLine() {
    std::string line;
    for (int letter = std::fgetc(output_); letter != '\n'; letter = std::fgetc(output_)) {
        if (letter == EOF) return std::nullopt;
        line += static_cast<char>(letter);
    }
    return line;
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int Process::terminate() {
    kill(id_, SIGTERM);
    return wait();
}

std::string Process::errors() const {
    return std::string{base::asText(base::readFile(logs_ / "errors").bytes())};
}

Outcome run(const base::Path& folder, const Words& command, const Words& environment) {
    Process process{folder, command, environment};
    Outcome outcome;
    while (const auto line = process.readLine()) outcome.lines.push_back(*line);
    outcome.status = process.wait();
    outcome.errors = process.errors();
    return outcome;
}

ViewPos::ViewPos(const std::string& line) {
    std::string word;
    if (!(std::istringstream{line} >> word >> x >> y >> z >> yaw >> pitch))
        base::fail("no view in '{}'", line);
}

}  // namespace oiw::test
