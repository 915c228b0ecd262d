#include "base/bulk.h"
#include "base/error.h"
#include "career.h"
#include "profile/json.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    using namespace oiw::profile;
    const SavedProfile read = fromJson(oiw::base::asText({data, size}), "fuzz");
    OIW_ASSERT(fromJson(toJson(read), "again") == read);
    Store store;
    oiw::test::liveCareer(store, store.add(read), oiw::test::smallTables());
    return 0;
} catch (const oiw::base::Error&) {
    return 0;
}
