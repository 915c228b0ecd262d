#include "formats/text/rumble.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/text/info_string.h"
#include "formats/text/plain_text.h"

namespace oiw::formats {

assets::Rumble readRumble(std::string_view file, std::string_view sourceName) {
    InfoString info = readInfoString(file, "RUMBLE", sourceName);
    const auto number = [&](const char* key) {
        const std::string& text = info[base::toLower(key)];
        return text.empty() ? 0 : static_cast<float>(leadingNumber(text, key, sourceName));
    };
    return {.lowGraph = info["lowrumblefile"],
            .highGraph = info["highrumblefile"],
            .seconds = number("duration"),
            .range = number("range"),
            .fadesWithDistance = number("fadeWithDistance") != 0,
            .isBroadcast = number("broadcast") != 0};
}

// A heading, the number of knots, and then those.
assets::RumbleGraph readRumbleGraph(std::string_view file, std::string_view sourceName) {
    constexpr std::string_view heading = "RUMBLEGRAPHFILE";
    const std::string text = plainText(file, sourceName);
    const std::vector<std::string_view> words = base::words(text);
    if (words.size() < 2 || !base::equalsIgnoringCase(words[0], heading))
        base::fail("{}: it does not start with {} and a count", sourceName, heading);
    const int count = base::parseInt(words[1]).value_or(-1);
    if (static_cast<size_t>(count) > words.size() / 2 - 1)
        base::fail("{}: it does not hold '{:.40}' knots", sourceName, words[1]);

    assets::RumbleGraph graph;
    for (size_t knot = 1; knot <= static_cast<size_t>(count); ++knot)
        graph.emplace_back(leadingNumber(words[2 * knot], "a knot", sourceName),
                           leadingNumber(words[2 * knot + 1], "a knot", sourceName));
    return graph;
}

}  // namespace oiw::formats
