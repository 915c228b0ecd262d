#include "extract/output_folder.h"

#include <algorithm>

#include "base/device_names.h"
#include "base/encoding.h"
#include "base/text.h"

namespace oiw::extract {
namespace {

std::string harmlessPart(std::string_view original) {
    std::string part = base::toUtf8(original);
    for (char& letter : part) {
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view{R"(<>:"|?*/\)"}.find(letter) != std::string_view::npos)
            letter = '_';
    }
    for (auto last = part.rbegin(); last != part.rend() && (*last == '.' || *last == ' '); ++last)
        *last = '_';
    return part.empty() || base::namesDevice(part) ? '_' + part : part;
}

}  // namespace

std::string harmlessName(std::string_view name) {
    std::string slashed{name};
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    std::string joined;
    for (const std::string_view part : base::split(slashed, '/')) {
        if (part.empty() || part == ".") continue;
        joined += (joined.empty() ? "" : "/") + harmlessPart(part);
    }
    return joined.empty() ? "_" : joined;
}

std::string OutputFolder::claim(std::string_view name) {
    std::string harmless = harmlessName(name);
    const int number = ++claims_[base::toLower(harmless)];
    if (number == 1) {
        // No later file can take the name of one of its folders.
        for (size_t end = harmless.find('/'); end != std::string::npos; end = harmless.find('/', end + 1))
            claims_.try_emplace(base::toLower(harmless.substr(0, end)), 1);
        return harmless;
    }
    const size_t dot = std::min(harmless.find('.', harmless.rfind('/') + 1), harmless.size());
    return claim(harmless.insert(dot, fmt::format("~{}", number)));
}

base::Path OutputFolder::pathOf(const std::string& claimed) const {
    base::Path path = root_;
    for (const std::string_view part : base::split(claimed, '/')) {
        path /= part;
        std::error_code absent;
        if (std::filesystem::is_symlink(path, absent))
            base::fail("{}: not written: it is a link", path.string());
    }
    return path;
}

}  // namespace oiw::extract
