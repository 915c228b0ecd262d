#include "formats/text/info_string.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/text/plain_text.h"

namespace oiw::formats {

InfoString readInfoString(std::string_view file, std::string_view heading, std::string_view sourceName) {
    const std::string text = plainText(file, sourceName);
    const std::vector<std::string_view> parts = base::split(text, '\\');
    const std::string_view first = base::trim(parts.front());
    if (!heading.empty() && !base::equalsIgnoringCase(first, heading))
        base::fail("{}: it does not start with {}", sourceName, heading);

    InfoString info;
    for (size_t index = heading.empty() && !first.empty() ? 0 : 1; index < parts.size(); index += 2) {
        const std::string_view key = base::trim(parts[index]);
        if (index + 1 < parts.size()) {
            info.emplace(base::toLower(key), base::trim(parts[index + 1]));
        } else if (!key.empty()) {
            base::fail("{}: cut short: '{:.40}' has no value", sourceName, key);
        }
    }
    return info;
}

void appendInfo(std::string& text, std::string_view key, std::string_view value) {
    for (const std::string_view part : {key, value}) {
        if (part.find('\\') != std::string_view::npos)
            base::fail("{} cannot hold a backslash: '{}'", key, part);
        text += '\\';
        text += part;
    }
}

}  // namespace oiw::formats
