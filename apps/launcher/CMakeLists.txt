set(OPENIW3_FEED "" CACHE STRING "The address of the latest release in GitHub's API; without it, no updates")
set(OPENIW3_PUBLIC_KEY "" CACHE STRING "The minisign public key that releases are signed with")
set(OPENIW3_SOURCE_URL "" CACHE STRING "The git address that the launcher's --build clones")

string(LENGTH "${OPENIW3_PUBLIC_KEY}" key_length)
if(OPENIW3_FEED AND NOT (key_length EQUAL 56 AND OPENIW3_PUBLIC_KEY MATCHES "^RW[A-Za-z0-9+/]+$"))
    message(FATAL_ERROR "OPENIW3_FEED needs OPENIW3_PUBLIC_KEY, the second line of a minisign.pub")
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
string(REPLACE amd64 x86_64 platform ${platform})
set_property(GLOBAL PROPERTY OPENIW3_PLATFORM ${platform})
openiw3_program(openiw3-launcher USES launcher)
target_compile_definitions(openiw3-launcher PRIVATE OPENIW3_FEED="${OPENIW3_FEED}" OPENIW3_PLATFORM="${platform}"
    OPENIW3_PUBLIC_KEY="${OPENIW3_PUBLIC_KEY}" OPENIW3_SOURCE_URL="${OPENIW3_SOURCE_URL}")
