#include "client/script.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::client {
namespace {

constexpr float longestWait = 24 * 60 * 60;

}  // namespace

void Script::append(const std::string& source, std::vector<base::Command> commands) {
    for (base::Command& command : commands) {
        steps_.push_back({command.line > 0 ? fmt::format("{}:{}", source, command.line) : source,
                          std::move(command.words)});
    }
}

void Script::appendCommandLine(std::vector<base::Command> commands) {
    const size_t first = steps_.size();
    append("the command line", std::move(commands));
    for (size_t index = first; index < steps_.size(); ++index) steps_[index].fromCommandLine = true;
}

void Script::appendFile(const base::Path& path) {
    const base::Bytes bytes = base::readFile(path, base::maxCommandTextBytes);
    const std::string text = base::toUtf8(base::asText(bytes.bytes()));
    if (text.find('\0') != std::string::npos) base::fail("{}: not a text file", path.string());
    append(path.string(), base::parseCommands(text));
}

void Script::addCommands(base::Console& console) {
    console.addCommand("wait", "SECONDS", "Lets game time pass before a script's next command",
                       [this](base::Arguments arguments) {
                           waitSeconds_ += base::numberArgument("the wait", arguments[0], 0, longestWait);
                       });
}

void Script::runFirst(const base::Console& console) {
    const Step step = std::move(steps_.front());
    steps_.pop_front();
    runsCommandLine_ = step.fromCommandLine;
    try {
        console.run(step.words);
    } catch (const base::Error& error) {
        runsCommandLine_ = false;
        base::fail("{}: {}", step.place, error.what());
    }
    runsCommandLine_ = false;
}

void Script::runLeadingSettings(const base::Console& console) {
    const auto firstWait = std::find_if(steps_.begin(), steps_.end(), [](const Step& step) {
        return base::equalsIgnoringCase(step.words[0], "wait");
    });
    const auto isSetting = [&](const Step& step) {
        return console.concernsSetting(step.words) || base::equalsIgnoringCase(step.words[0], "importconfig");
    };
    std::stable_partition(steps_.begin(), firstWait, isSetting);
    while (!steps_.empty() && isSetting(steps_.front())) runFirst(console);
}

bool Script::runKnown(const base::Console& console) {
    while (!steps_.empty() && !waiting() && !held_) {
        if (!console.has(steps_.front().words[0])) return false;
        runFirst(console);
    }
    return true;
}

void Script::run(const base::Console& console) {
    while (!steps_.empty() && !waiting() && !held_) runFirst(console);
}

}  // namespace oiw::client
