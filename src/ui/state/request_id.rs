/// Tells a request to the browser from the same request made again. A hook that has it among its dependencies runs
/// once for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u32);

impl RequestId {
    pub(super) fn advance(&mut self) {
        self.0 += 1;
    }
}
