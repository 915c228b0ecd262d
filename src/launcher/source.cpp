#include "launcher/source.h"

#include "base/log.h"
#include "install/disk.h"
#include "launcher/system.h"
#include "launcher/versions.h"

namespace oiw::launcher {
namespace {

base::Path freshClone(const std::string& address, const base::Path& clones) {
    std::filesystem::create_directories(clones);
    const FolderLock lock{clones};
    base::Path clone = clones / fmt::format("{:016x}", std::hash<std::string>{}(address));
    if (install::isFolder(clone)) {
        if (!succeeds({"git", "-C", clone.string(), "pull", "--quiet", "--ff-only"}))
            base::logWarning("{}: cannot pull; building what is there", clone.string());
        return clone;
    }
    const base::Path draft = clones / "unfinished";
    std::filesystem::remove_all(draft);
    if (!succeeds({"git", "clone", "--quiet", "--", address, draft.string()}))
        base::fail("{}: it is no checkout of OpenIW3, and git is missing or cannot clone it", address);
    std::filesystem::rename(draft, clone);
    return clone;
}

base::Path buildWithVcpkg(const base::Path& checkout, const base::Path& home) {
    if (!base::environment("VCPKG_ROOT"))
        base::fail(
            "--build needs MinGW-w64's GCC, CMake and Ninja in PATH, and vcpkg's folder in VCPKG_ROOT");
    const base::Path build = checkout / "build-vcpkg";
    CommandWords configure{"cmake",    "-S",    checkout.generic_string(),
                           "--preset", "vcpkg", "-DOPENIW3_TESTS=OFF"};
    // The build's own pack is a copy, which configuring replaces from the place that it remembers.
    std::error_code absent;
    if (!std::filesystem::equivalent(home, build, absent))
        configure.push_back("-DOPENIW3_BASE_PACK=" + (home / "share/openiw3/base").generic_string());
    if (!succeeds(configure, Output::Shown))
        base::fail("{}: CMake is missing, or cannot configure it", checkout.string());
    if (!succeeds({"cmake", "--build", build.generic_string(), "--target", "openiw3"}, Output::Shown))
        base::fail("{}: the build failed", checkout.string());
    return gameProgramIn(build);
}

}  // namespace

base::Path checkoutOf(const std::string& source, const base::Path& clones) {
    const bool isCheckout = install::isFile(base::Path{source} / "run");
    return std::filesystem::absolute(isCheckout ? base::Path{source} : freshClone(source, clones));
}

base::Path prepareGame(const base::Path& checkout, const base::Path& home) {
    return base::isWindows ? buildWithVcpkg(checkout, home) : checkout / "run";
}

}  // namespace oiw::launcher
