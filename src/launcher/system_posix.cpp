#ifndef _WIN32

#include <cerrno>
#include <cstring>
#include <iostream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "launcher/system.h"

namespace oiw::launcher {
namespace {

std::vector<char*> pointersTo(const CommandWords& command) {
    std::vector<char*> pointers(command.size() + 1);
    for (size_t index = 0; index < command.size(); ++index)
        pointers[index] = const_cast<char*>(command[index].c_str());
    return pointers;
}

}  // namespace

bool succeeds(const CommandWords& command, Output output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output == Output::Dropped)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, command[0].c_str(), &actions, nullptr, pointersTo(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

void become(const CommandWords& command) {
    const std::vector<char*> arguments = pointersTo(command);
    execvp(command[0].c_str(), arguments.data());
    base::fail("{}: cannot start: {}", command[0], std::strerror(errno));
}

std::string readTypedLine() {
    std::string line;
    std::getline(std::cin, line);
    return line;
}

void flushToDisk(const base::Path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = file < 0 || fsync(file) != 0 ? errno : 0;
    if (file >= 0) close(file);
    // Some file systems cannot flush a folder.
    if (error != 0 && error != EINVAL)
        base::fail("{}: cannot write: {}", path.string(), std::strerror(error));
}

FolderLock::FolderLock(const base::Path& folder)
    : handle_{open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)} {
    if (handle_ < 0) base::fail("{}: cannot write: {}", folder.string(), std::strerror(errno));
    if (flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) return;
    close(static_cast<int>(handle_));
    base::fail("{}: another launcher is at work there", folder.string());
}

FolderLock::~FolderLock() {
    close(static_cast<int>(handle_));
}

}  // namespace oiw::launcher

#endif
