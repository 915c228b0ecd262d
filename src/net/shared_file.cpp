#include "net/shared_file.h"

#include <algorithm>

#include "base/device_names.h"
#include "base/text.h"

namespace oiw::net {
namespace {

bool isHarmlessStep(std::string_view step) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789 _-.+()[]&!#@~,='";
    return !step.empty() && step.find_first_not_of(allowed) == std::string_view::npos &&
           step.front() != '.' && step.front() != ' ' && step.back() != '.' && step.back() != ' ' &&
           !base::namesDevice(step);
}

bool holdsGameData(std::string_view path) {
    const bool isAtTop = path.find('/') == std::string_view::npos;
    if (path.ends_with(".ff") || path.ends_with(".iwd") || path.ends_with(".d3dbsp")) return isAtTop;
    if (path.starts_with("weapons/mp/")) return path.find('.') == std::string_view::npos;
    return path.ends_with(".gsc") || (path.starts_with("images/") && path.ends_with(".iwi")) ||
           (path.starts_with("sound/") && (path.ends_with(".wav") || path.ends_with(".mp3")));
}

}  // namespace

bool isContentName(std::string_view name) {
    return name.size() <= maxContentNameBytes && isHarmlessStep(name);
}

std::optional<SharedPath> SharedPath::parse(std::string_view text) {
    constexpr size_t deepest = 8;
    std::string path = base::toLower(text);
    const std::vector<std::string_view> steps = base::split(path, '/');
    if (path.size() > maxSharedPathBytes || steps.size() > deepest ||
        !std::ranges::all_of(steps, isHarmlessStep) || !holdsGameData(path))
        return std::nullopt;
    return SharedPath{std::move(path)};
}

int64_t Parcel::bytes() const {
    int64_t sum = 0;
    for (const SharedFile& file : files) sum += file.bytes;
    return sum;
}

Digest Parcel::digest() const {
    Digest sum = digestOf({base::asBytes(name)});
    for (const SharedFile& file : files) sum = digestOf({sum, file.digest, base::asBytes(file.path.text())});
    return sum;
}

}  // namespace oiw::net
