#include "base/transcript.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "base/text.h"

namespace oiw::base {
namespace {

constexpr size_t longestTranscriptLine = 1000;

struct Transcript {
    std::mutex mutex;
    std::deque<TranscriptLine> lines;
};

Transcript& transcript() {
    static Transcript instance;
    return instance;
}

CapturedLines*& capture() {
    thread_local CapturedLines* current = nullptr;
    return current;
}

}  // namespace

CapturedLines::CapturedLines() : outer_{std::exchange(capture(), this)} {}

CapturedLines::~CapturedLines() {
    capture() = outer_;
}

bool CapturedLines::isActive() {
    return capture() != nullptr;
}

void addToTranscript(std::string_view line, bool isWarning) {
    if (CapturedLines::isActive()) capture()->text_ += printable(line) + '\n';
    Transcript& kept = transcript();
    const std::scoped_lock lock{kept.mutex};
    if (kept.lines.size() == transcriptLines) kept.lines.pop_front();
    kept.lines.push_back({printable(line.substr(0, longestTranscriptLine)), isWarning});
}

void clearTranscript() {
    const std::scoped_lock lock{transcript().mutex};
    transcript().lines.clear();
}

std::vector<TranscriptLine> readTranscript(size_t count) {
    Transcript& kept = transcript();
    const std::scoped_lock lock{kept.mutex};
    return {kept.lines.end() - static_cast<ptrdiff_t>(std::min(count, kept.lines.size())), kept.lines.end()};
}

}  // namespace oiw::base
