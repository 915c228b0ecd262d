// What the launcher downloads: the feed, a signature and an archive.
#include "launcher/archive.h"
#include "launcher/feed.h"
#include "launcher/signature.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace oiw::launcher;
    constexpr const char* keyOfSamples = "RWRdLvpO4RvYo6wyRbwDJQkE/LE5YA6+y4wYnm59/FhnK8v2LONgeQoy";
    const std::string_view text = oiw::base::asText({data, size});
    try {
        if (text.starts_with('{')) {
            const Release release = parseFeed(text, "linux-x86_64");
            OIW_ASSERT(!release.archive || release.archive->size <= largestArchive);
        } else if (text.starts_with("PK")) {
            readArchive({data, size}, size_t{1} << 20, [](const ArchivedFile& file) {
                OIW_ASSERT(!file.path.starts_with('/') &&
                           ('/' + file.path + '/').find("/../") == std::string::npos);
            });
        } else {
            OIW_ASSERT(!Signature(text, keyOfSamples, "openiw3-1.2.3-linux-x86_64.zip").covers({data, size}));
        }
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}
