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

// While one exists, it collects what its thread prints and logs, and `printLine` leaves standard output
// alone.
class CapturedLines {
public:
    CapturedLines();
    ~CapturedLines();
    CapturedLines(const CapturedLines&) = delete;
    CapturedLines& operator=(const CapturedLines&) = delete;

    static bool isActive();
    // Each line ends with '\n'.
    const std::string& text() const { return text_; }

private:
    friend void addToTranscript(std::string_view line, bool isWarning);
    CapturedLines* outer_;
    std::string text_;
};

}  // namespace oiw::base
