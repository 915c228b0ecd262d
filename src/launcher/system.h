// What the launcher needs of Linux or Windows. A command is a program, sought in PATH unless it names a
// folder, and its arguments.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/files.h"

namespace oiw::launcher {

using CommandWords = std::vector<std::string>;

enum class Output : uint8_t { Dropped, Shown };

// Waits for it. Its errors are always shown. False if it fails or cannot start.
bool succeeds(const CommandWords& command, Output output = Output::Dropped);

// The command takes this program's place, and its exit status is ours. Throws if it cannot start. A console
// that was opened for us alone closes instead, after a moment to read it.
[[noreturn]] void become(const CommandWords& command);

// A line of standard input, without its end.
std::string readTypedLine();

// Returns once a file, or a folder's list of names, would survive a power cut.
void flushToDisk(const base::Path& path);

// One program at a time can hold it, and loses it however it ends. Throws if another has it.
class FolderLock {
public:
    explicit FolderLock(const base::Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    intptr_t handle_;
};

}  // namespace oiw::launcher
