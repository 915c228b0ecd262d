// Recordings of play (.oiwplay). They are written as the match goes, so a crash loses only the last seconds.
// docs/bot-learning.md has the layout.
#pragma once

#include <array>

#include "base/files.h"
#include "learn/play.h"

namespace oiw::learn {

inline constexpr std::string_view recordingExtension = ".oiwplay";

struct RecordingLimits {
    size_t fileBytes = size_t{64} << 20;     // then the next is begun
    size_t folderBytes = size_t{256} << 20;  // then the oldest are deleted
};

// Of people, and of bots.
base::Path recordingsFolder();
base::Path botRecordingsFolder();

class Recorder {
public:
    // It makes no file before the first sample.
    Recorder(base::Path folder, std::string map, RecordingLimits limits = {});

    // Allocates only to begin a file, or for a new name. If the disk fails it, it says so once and stops.
    void add(sim::Slot slot, std::string_view name, bool bot, const Sample& sample);

private:
    void makeRoom() const;
    void beginFile();
    void write(base::ByteSpan bytes);

    base::Path folder_;
    std::string map_;
    RecordingLimits limits_;
    base::Path path_;
    base::File file_;
    size_t written_ = 0;
    bool failed_ = false;
    std::array<std::optional<std::pair<std::string, bool>>, sim::maxPlayers> named_;
};

bool isRecording(base::ByteSpan file);
// One that is cut off gives what it has. Throws for another kind of file, a later version, or damage.
Play readRecording(base::ByteSpan file, const std::string& sourceName);

}  // namespace oiw::learn
