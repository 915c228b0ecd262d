// Console commands spread over time by `wait SECONDS`.
#pragma once

#include <deque>

#include "base/command_text.h"
#include "base/console.h"
#include "base/files.h"

namespace oiw::client {

class Script {
public:
    // `source` names the commands in errors.
    void append(const std::string& source, std::vector<base::Command> commands);
    void appendCommandLine(std::vector<base::Command> commands);
    // Throws if the file cannot be read or is not text.
    void appendFile(const base::Path& path);

    // Runs the settings that come before the first `wait`, so that they count while the game starts.
    void runLeadingSettings(const base::Console& console);

    // Adds `wait`.
    void addCommands(base::Console& console);

    // Runs commands until one has to wait. An error names the source and the line.
    void run(const base::Console& console);
    // The same, but it stops before a command that the console lacks. False if it has stopped so.
    bool runKnown(const base::Console& console);
    void advance(double seconds) { waitSeconds_ -= waiting() ? seconds : 0; }
    void clear() { steps_.clear(); }

    // No command runs from `hold` to `resume`, as while a map loads.
    void hold() { held_ = true; }
    void resume() { held_ = false; }
    bool isHeld() const { return held_; }

    // Whether the command that is running came from the command line.
    bool runsCommandLine() const { return runsCommandLine_; }

    bool finished() const { return steps_.empty() && !waiting(); }

private:
    struct Step {
        std::string place;
        std::vector<std::string> words;
        bool fromCommandLine = false;
    };

    bool waiting() const { return waitSeconds_ > 1e-6; }
    void runFirst(const base::Console& console);

    std::deque<Step> steps_;
    bool held_ = false;
    bool runsCommandLine_ = false;
    double waitSeconds_ = 0;  // below 0 by what the last frame overshot, so that waits add up exactly
};

}  // namespace oiw::client
