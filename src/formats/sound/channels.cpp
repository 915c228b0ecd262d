// A line is `name,priority,2d|3d,restricted|unrestricted,pause|nopause,voices`. Cells after the name may be
// empty or left out, and `#` starts a comment line.
#include "formats/sound/channels.h"

#include "base/error.h"
#include "base/text.h"

namespace oiw::formats {

std::vector<SoundChannel> readSoundChannels(std::string_view file, std::string_view sourceName) {
    constexpr size_t maxChannels = 64;
    std::vector<SoundChannel> channels;
    int number = 0;
    for (const std::string_view line : base::split(base::withoutByteOrderMark(file), '\n')) {
        ++number;
        std::vector<std::string_view> cells = base::split(line, ',');
        cells.resize(6);
        for (std::string_view& cell : cells) cell = base::trim(cell);
        if (cells[0].empty() || cells[0].starts_with('#') || cells[0].starts_with('\0')) continue;
        if (channels.size() == maxChannels)
            base::fail("{}:{}: there are over {} channels", sourceName, number, maxChannels);

        const auto readNumber = [&](std::string_view cell, int& value) {
            if (cell.empty()) return;
            const std::optional<int> parsed = base::parseInt(cell);
            if (!parsed || *parsed < 0) base::fail("{}:{}: '{}' is not a count", sourceName, number, cell);
            value = *parsed;
        };
        const auto readChoice = [&](std::string_view cell, std::string_view yes, std::string_view no,
                                    bool& value) {
            if (cell.empty()) return;
            value = base::equalsIgnoringCase(cell, yes);
            if (!value && !base::equalsIgnoringCase(cell, no))
                base::fail("{}:{}: expected '{}' or '{}', not '{}'", sourceName, number, yes, no, cell);
        };
        SoundChannel& channel = channels.emplace_back();
        channel.name = base::toLower(cells[0]);
        readNumber(cells[1], channel.priority);
        readChoice(cells[2], "3d", "2d", channel.isPlaced);
        readChoice(cells[3], "restricted", "unrestricted", channel.isRestricted);
        readChoice(cells[4], "pause", "nopause", channel.pauses);
        readNumber(cells[5], channel.maxVoices);
    }
    return channels;
}

}  // namespace oiw::formats
