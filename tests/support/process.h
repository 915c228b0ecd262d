// The real programs, started as a user starts them.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch_folder.h"

namespace oiw::test {

using Words = std::vector<std::string>;

// The path of one of this build's programs.
std::string program(const std::string& name);

class Process {
public:
    // `environment` has NAME=VALUE entries. It starts in `folder`, which is also its OPENIW3_HOME.
    Process(const base::Path& folder, const Words& command, const Words& environment = {});
    ~Process();  // ends it
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // Waits for the next line of standard output. Nothing at its end.
    std::optional<std::string> readLine();
    // Returns the exit status.
    int wait();
    // The same, after a SIGTERM.
    int terminate();
    std::string errors() const;

private:
    ScratchFolder logs_;
    int id_ = 0;
    std::FILE* output_ = nullptr;
};

struct Outcome {
    int status = 0;
    Words lines;
    std::string errors;
};

Outcome run(const base::Path& folder, const Words& command, const Words& environment = {});

// What `viewpos` prints.
struct ViewPos {
    explicit ViewPos(const std::string& line);
    float x = 0;
    float y = 0;
    float z = 0;
    float yaw = 0;
    float pitch = 0;
};

}  // namespace oiw::test
