#include "launcher/source.h"

#include "base/log.h"
#include "install/disk.h"
#include "launcher/system.h"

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

}  // namespace

base::Path runScriptOf(const std::string& source, const base::Path& clones) {
    if (base::isWindows) base::fail("--build works only on Linux");
    const bool isCheckout = install::isFile(base::Path{source} / "run");
    return std::filesystem::absolute(isCheckout ? base::Path{source} : freshClone(source, clones)) / "run";
}

}  // namespace oiw::launcher
