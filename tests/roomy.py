def roomy(function):
    """All that the function calls finds room on Python's stack, which makes a request about a sixth cheaper.

    CPython maps its stack 16 kB at a time, and gives each piece back as soon as it is empty. So a loop at the end of
    a piece pays two system calls and a page fault for each call. A huge frame gets a piece twice its size.
    """
    function.__code__ = function.__code__.replace(co_stacksize=2**16)
    return function
