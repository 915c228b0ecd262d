// The last lines that the program has printed or logged, for a console on the screen and for bug reports.
// Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::base {

struct TranscriptLine {
    std::string text;
    bool isWarning = false;
};

inline constexpr size_t transcriptLines = 1000;

void addToTranscript(std::string_view line, bool isWarning);
void clearTranscript();

// At most `count` of the newest lines, the oldest first.
std::vector<TranscriptLine> readTranscript(size_t count = transcriptLines);

}  // namespace oiw::base
