#include "formats/text/fog.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "assets/text_assets.h"
#include "base/text.h"

namespace oiw::formats {
namespace {

// In lower case, with a space for each comment, string and developer block.
std::string bareScript(std::string_view script) {
    using Marks = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Marks, 4> skipped{{{"//", "\n"}, {"/*", "*/"}, {"/#", "#/"}, {"\"", "\""}}};
    std::string code;
    while (!script.empty()) {
        const auto* marks = std::find_if(skipped.begin(), skipped.end(),
                                         [&](const Marks& each) { return script.starts_with(each.first); });
        if (marks == skipped.end()) {
            code += base::toLower(script.front());
            script.remove_prefix(1);
            continue;
        }
        size_t end = marks->first.size();
        while (end < script.size() && !script.substr(end).starts_with(marks->second))
            end += script[end] == '\\' && marks->first == "\"" ? 2 : 1;
        script.remove_prefix(std::min(end + marks->second.size(), script.size()));
        code += ' ';
    }
    return code;
}

std::optional<float> readQuotient(std::string_view text) {
    const size_t bar = text.find('/');
    const std::optional<float> above = base::parseFloat(text.substr(0, bar));
    if (!above || bar == std::string_view::npos) return above;
    const std::optional<float> below = base::parseFloat(text.substr(bar + 1));
    return below && *below > 0 ? std::optional{*above / *below} : std::nullopt;
}

// `call` begins after the function's name.
std::optional<assets::Fog> readFogArguments(std::string_view call) {
    constexpr size_t longestCall = 512;
    constexpr float farthest = 1e9F;
    call = base::trim(call.substr(0, longestCall));
    const size_t close = call.find(')');
    if (!call.starts_with('(') || close == std::string_view::npos) return std::nullopt;
    std::vector<float> numbers;
    for (const std::string_view argument : base::split(call.substr(1, close - 1), ',')) {
        const std::optional<float> number = readQuotient(argument);
        if (!number) return std::nullopt;
        numbers.push_back(std::clamp(*number, 0.0F, farthest));
    }
    if (numbers.size() != 6 || numbers[1] < 1) return std::nullopt;
    return assets::Fog{numbers[0], numbers[1], glm::min(Vec3{numbers[2], numbers[3], numbers[4]}, 1.0F)};
}

}  // namespace

std::optional<assets::Fog> readFog(std::string_view script) {
    constexpr std::string_view function = "setexpfog";
    const std::string code = bareScript(script);
    for (size_t at = code.find(function); at != std::string::npos; at = code.find(function, at + 1)) {
        if (const auto fog = readFogArguments(std::string_view{code}.substr(at + function.size())))
            return fog;
    }
    return std::nullopt;
}

assets::Fog findFog(const assets::Library& library, std::string_view mapName) {
    for (const std::string& name :
         {fmt::format("maps/createart/{}_art.gsc", mapName), fmt::format("maps/mp/{}.gsc", mapName)}) {
        const auto* script = library.find<assets::RawFile>(name);
        if (script == nullptr) continue;
        if (const auto fog = readFog(base::asText(script->content.bytes()))) return *fog;
    }
    return {};
}

}  // namespace oiw::formats
